"""The care-planner game. `deal`, `load` and `odds_slide` are public; the modules are not.

Importing any of it lets the kit's widgets show its cards.
"""

from chalkdeck.care.dealing import deal, load
from chalkdeck.care.pictures import faces, statuses
from chalkdeck.care.pictures.odds_slide import odds_slide
from chalkdeck.care.rules.cards import Case, Service
from chalkdeck.drawing.face import face_of
from chalkdeck.drawing.tracks import tracks_of

__all__ = ["deal", "load", "odds_slide"]

face_of.register(Service, lambda card, say, case=None: faces.service_face(say, card, case=case))
tracks_of.register(Case, lambda case, top: statuses.tracks(case.statuses, case.statuses, top))
