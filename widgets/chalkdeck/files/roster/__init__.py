"""Class lists as school offices save them. Only seats and names are kept."""

from chalkdeck.files.roster.model import LARGEST, LONGEST_NAME, Note, Pupil, Roster
from chalkdeck.files.roster.reading import read

__all__ = ["LARGEST", "LONGEST_NAME", "Note", "Pupil", "Roster", "read"]
