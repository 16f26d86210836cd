from collections import Counter

from chalkdeck.core.chance import Chance


def test_a_seed_shuffles_the_same_for_ever():
    assert Chance(7, "deal", 1).shuffled(range(10)) == (0, 1, 6, 2, 7, 4, 9, 8, 3, 5)


def test_each_seed_purpose_and_round_is_a_stream_of_its_own():
    names = [(7, "deal", 1), (8, "deal", 1), (7, "deal", 2), (7, "bot", 1), (71, "deal")]
    assert len({Chance(*name).shuffled(range(54)) for name in names}) == len(names)


def test_every_order_is_about_as_likely():
    orders = Counter(Chance(seed, "fair").shuffled("abc") for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
