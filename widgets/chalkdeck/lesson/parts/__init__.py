"""What goes on a lesson's screens, besides the kit's widgets."""
