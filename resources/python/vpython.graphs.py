"""Graphs, which become the charts of core/python/library/pyplot.cpp."""
import matplotlib.pyplot as charts
from _vectors import vector
from vpython.geometry import color

__all__ = "graph gdisplay gcurve gdots gvbars ghbars".split()

# These follow ChartCurve's Form and Line.
_BARS, _GROWING = 1, 5
_SOLID, _NO_LINE = 0, 3
# Each of the window's colours, with the hue up to which it stands in, as a fraction of a turn from red.
_HUES = (("pink", 0.04), ("orange", 0.13), ("gold", 0.21), ("green", 0.46), ("blue", 0.72), ("pink", 1))


def _nearest_colour(rgb: vector) -> str:
    hsv = color.rgb_to_hsv(rgb)
    return "grey" if hsv.y < 0.2 else [name for name, last in _HUES if hsv.x <= last][0]


def _without_tags(text) -> str:
    text = "" if text is None else str(text)
    for tag in ("b", "i", "em", "strong", "sub", "sup"):
        text = text.replace(f"<{tag}>", "^" if tag == "sup" else "").replace(f"</{tag}>", "")
    return text


class graph:
    title = xtitle = ytitle = ""
    xmin = xmax = ymin = ymax = selected = None
    logx = logy = scroll = False
    width, height = 640, 400

    def __init__(self, **options):
        # The number must not be one that the program's own matplotlib uses.
        charts._chart_count += 1
        self._chart_, self._series_ = charts._chart_count, []
        charts._start(self._chart_)
        for name, value in options.items():
            setattr(self, name, value)
        self.select()

    def __setattr__(self, name: str, value):
        object.__setattr__(self, name, value)
        if not name.startswith("_"):
            self._describe_()

    def _describe_(self) -> None:
        charts._describe(self._chart_, _without_tags(self.title), False)
        # The window shows the whole of a graph that would scroll.
        ends = (None, None) if self.scroll else (self.xmin, self.xmax)
        for axis, (name, *scale) in enumerate([(self.xtitle, self.logx, *ends),
                                               (self.ytitle, self.logy, self.ymin, self.ymax)]):
            charts._describe_scale(self._chart_, axis, _without_tags(name), *scale, ())

    def _redraw_(self) -> None:
        """A chart only grows, so one that has lost points starts again."""
        charts._start(self._chart_)
        self._describe_()
        for series in self._series_:
            series._draw_(series._across_, series._up_)

    def select(self) -> None:
        graph.selected = self

    @staticmethod
    def get_selected():
        return graph.selected

    def delete(self) -> None:
        for series in self._series_:
            series.delete()


class gcurve:
    _usual_ = dict(color=color.black, label="", legend=True, markers=False, visible=True, delta=1)
    _line_ = _SOLID
    # How it is drawn, which is settled by its first point.
    _look_ = None

    def __init__(self, **options):
        given = options.pop("graph", None) or options.pop("gdisplay", None) or options.pop("display", None)
        self._graph_ = given or graph.selected or graph()
        self._graph_._series_.append(self)
        self._number_, self._across_, self._up_ = len(self._graph_._series_), [], []
        data = options.pop("data", options.pop("pos", ()))
        # The options are kept out of the variables pane, and out of the working of each call of `plot`.
        self._options_ = {**self._usual_, **options}
        self.plot(data)

    def __getattr__(self, name: str):
        if name.startswith("_") or name not in self._options_:
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        return self._options_[name]

    graph = property(lambda self: self._graph_)

    def plot(self, *given, **options) -> None:
        if len(given) == 2 and isinstance(given[0], (int, float)):
            x, y = given
            self._across_.append(x)
            self._up_.append(y)
            self._draw_((x,), (y,))
            return
        pairs = options.get("pos", options.get("data", given[0] if len(given) == 1 else given))
        if len(pairs) > 0 and isinstance(pairs[0], (int, float)):
            pairs = [pairs]
        across, up = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
        self._across_.extend(across)
        self._up_.extend(up)
        self._draw_(across, up)

    def _draw_(self, across, up, form: int = _GROWING) -> None:
        if up and self._look_ is None and self.visible:
            name = _without_tags(self.label) if self.legend else ""
            self._look_ = self._line_ == _NO_LINE or self.markers, _nearest_colour(self.color), name
        if self._look_ is not None:
            markers, shade, name = self._look_
            chart = self._graph_._chart_
            charts._add(chart, self._number_, form, self._line_, markers, shade, name, across, up)

    @property
    def data(self) -> list:
        return [[x, y] for x, y in zip(self._across_, self._up_)]

    @data.setter
    def data(self, pairs: list):
        self.delete()
        self.plot(pairs)

    def delete(self) -> None:
        if self._up_:
            self._across_, self._up_ = [], []
            self._graph_._redraw_()


class gdots(gcurve):
    _line_ = _NO_LINE


class gvbars(gcurve):
    _is_upright_ = True

    def _draw_(self, across, up) -> None:
        places, lengths = (across, up) if self._is_upright_ else (up, across)
        edges = [place + side * self.delta / 2 for place in places for side in (-1, 1)]
        ends = [end for length in lengths for end in (0, length)]
        super()._draw_(*((edges, ends) if self._is_upright_ else (ends, edges)), _BARS)
        # Each call makes a curve, and the legend should name only the first.
        self._look_ = self._look_ and (*self._look_[:2], "")


class ghbars(gvbars):
    _is_upright_ = False


gdisplay = graph
