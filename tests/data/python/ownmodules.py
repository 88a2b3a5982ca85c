import shapes
import shapes as again
from shapes import Circle, made, count as how_many

print(__name__, shapes.__name__, again is shapes)
print(Circle(2).area(), shapes.Circle(1).radius)
print(made, shapes.made, how_many())
shapes.made = 10
print(made, how_many(), shapes._private, Circle)

try:
    from shapes import square
    print(square)
except ImportError as error:
    print(type(error).__name__)
try:
    shapes.square
except AttributeError as error:
    print(error)


def later():
    import shapes as inner
    return inner.count()


print(later())
shapes.inverse(0)
