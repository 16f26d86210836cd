"""The Board and Activities tabs: what the class is doing now."""
