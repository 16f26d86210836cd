"""A server's pages: its answers for those of any host, a lesson's frame, and its notices."""
