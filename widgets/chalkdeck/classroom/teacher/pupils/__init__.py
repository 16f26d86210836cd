"""The Pupils tab: classes and their lists."""
