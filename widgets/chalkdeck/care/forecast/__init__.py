"""Care games by the thousand: the planner bot, and the odds behind the debrief.

The rules in `care` explain every step, which makes them too slow for this. Here the same rules run
on arrays, one row a game, and a test compares the two after every move.
"""
