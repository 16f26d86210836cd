"""Pictures as plain shapes: values in, shapes out. Nothing here draws."""
