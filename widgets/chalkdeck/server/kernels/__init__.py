"""Starting kernels, keeping them warm and ending them."""
