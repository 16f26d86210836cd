"""Who may reach what, when a class is served over the network."""
