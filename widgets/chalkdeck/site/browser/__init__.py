"""What runs in a visitor's browser: the scripts, and the Python under Pyodide."""
