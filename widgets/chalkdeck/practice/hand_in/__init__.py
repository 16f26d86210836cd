"""Finished work on its way to the teacher, as a line of text."""
