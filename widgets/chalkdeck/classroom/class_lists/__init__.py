"""Class lists as school offices save them. Only seats and names are kept."""

from chalkdeck.classroom.class_lists.model import LARGEST, LONGEST_NAME, ListedPupil, Remark, Roster
from chalkdeck.classroom.class_lists.reading import read

__all__ = ["LARGEST", "LONGEST_NAME", "ListedPupil", "Remark", "Roster", "read"]
