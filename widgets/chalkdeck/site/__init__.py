"""The same notebooks with no server: a folder of files, in which Python runs in the browser."""
