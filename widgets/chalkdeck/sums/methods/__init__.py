"""The written methods, done rightly and in each way that children are known to get them wrong.

A faulty method's name is its error's code, which is public. Each `FAULTY` lists the more
telling first, which is the order in which causes are offered.
"""

from chalkdeck.core.number_cards import Operator
from chalkdeck.sums.methods.adding import add
from chalkdeck.sums.methods.dividing import divide
from chalkdeck.sums.methods.multiplying import multiply
from chalkdeck.sums.methods.subtracting import subtract
from chalkdeck.sums.methods.writing import Writing


def write_out(left: int, operator: Operator, right: int) -> Writing:
    """The method that works."""
    match operator:
        case Operator.ADD:
            return add(left, right)
        case Operator.SUBTRACT:
            return subtract(left, right)
        case Operator.MULTIPLY:
            return multiply(left, right)
    return divide(left, right)
