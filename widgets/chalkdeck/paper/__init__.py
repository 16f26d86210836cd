"""Pages to print: HTML with inline SVG, which uses the computer's own fonts."""
