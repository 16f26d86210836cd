"""The games that codes and the classroom know, by name. A new game adds itself here."""

from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.care.description import CARE_GAME

GAMES = {game.name: game for game in (ARITHMETIC_GAME, CARE_GAME)}
