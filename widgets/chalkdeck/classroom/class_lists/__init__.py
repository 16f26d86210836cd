"""Class lists as school offices save them. Only seats and names are kept."""

from chalkdeck.classroom.class_lists.list_file import read
from chalkdeck.classroom.class_lists.model import LARGEST
from chalkdeck.classroom.names import LONGEST_NAME

__all__ = ["LARGEST", "LONGEST_NAME", "read"]
