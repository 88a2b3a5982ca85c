"""Figures and axes, which hand their curves to core/python/library/pyplot.cpp. Options that only style a plot are not used."""
import matplotlib.pyplot as _plt
import matplotlib as _matplotlib

rc, rcParams = _matplotlib.rc, _matplotlib.rcParams

# These follow ChartCurve's Form and Line.
_POINTS, _BARS, _LEVEL, _UPRIGHT, _TEXT = range(5)
_LINES = {"--": 1, "-.": 1, "-": 0, ":": 2, "solid": 0, "dashed": 1, "dashdot": 1, "dotted": 2, "": 3, " ": 3, "None": 3, "none": 3}
_CYCLE = ["blue", "orange", "green", "pink", "gold", "grey"]
_LETTERS = {"b": "blue", "g": "green", "r": "pink", "c": "gold", "m": "orange", "y": "gold", "k": "grey", "w": "grey"}
_HUES = {"blue": "blue navy cyan", "green": "green lime olive teal", "orange": "orange brown coral", "gold": "gold yellow",
         "pink": "red pink crimson magenta purple violet", "grey": "black gray grey silver white"}

_figures = {}
_current = None
_chart_count = 0
_interactive = False


def _colour_of(given):
    """The nearest of the window's colours, or None if there is no telling."""
    if not isinstance(given, str):
        return None
    if given[:1] == "C" and given[1:].isdigit():
        return _CYCLE[int(given[1:]) % len(_CYCLE)]
    for colour, names in _HUES.items():
        for name in names.split() if len(given) > 1 else ():
            if name in given.lower():
                return colour
    return _LETTERS.get(given)


def _read_format(text):
    """The line, marker and colour that a text such as "r--" names."""
    if _colour_of(text):
        return None, None, text
    line = marker = colour = None
    rest = text
    for dashes in ("--", "-.", "-", ":"):
        if line is None and dashes in rest:
            line, rest = dashes, rest.replace(dashes, "", 1)
    if rest[rest.find("C") + 1:][:1].isdigit() and "C" in rest:
        colour = rest[rest.find("C"):][:2]
        rest = rest.replace(colour, "")
    for letter in rest:
        if letter in _LETTERS:
            colour = letter
        elif letter in ".,ov^<>12348spP*hH+xXDd|_":
            marker = letter
        else:
            raise ValueError(f"{text!r} is not a valid format string (unrecognized character {letter!r})")
    return "" if marker and line is None else line, marker, colour


def _items(data):
    if data is None:
        raise ValueError("x, y, and format string must not be None")
    if isinstance(data, (int, float, str)):
        return [data]
    return data if isinstance(data, (list, tuple)) or hasattr(data, "ndim") else list(data)


def _columns(data):
    """A table gives a curve for each of its columns."""
    data = _items(data)
    if len(data) == 0 or isinstance(data[0], (int, float, str)) or data[0] is None:
        return [data]
    if hasattr(data, "ndim"):
        return [data[:, i] for i in range(len(data[0]))]
    return [[row[i] for row in data] for i in range(len(data[0]))]


def _each(data, count):
    data = _items(data)
    if len(data) not in (1, count):
        raise ValueError("shape mismatch: objects cannot be broadcast to a single shape")
    return data if len(data) == count else [data[0]] * count


def _ignore(*args, **options):
    return _Ornament()


class _Ornament:
    """A legend, a frame's edge or a style, of which Framewise has its own."""

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *args, **options):
        return self

    def __getitem__(self, key):
        if not isinstance(key, (str, list)):
            raise IndexError(key)
        return self


class _Part:
    """What a part of a plot lacks is refused by its name, unless it only decorates."""

    _own_style = "grid tight_layout subplots_adjust tick_params ticklabel_format minorticks_on margins set_facecolor set_size_inches " \
                 "set_figwidth set_figheight set_axisbelow set_linewidth set_alpha set_markersize label_outer autoscale".split()
    _skipped = "fill_between fill arrow axhspan axvspan set_xticks set_yticks set_xticklabels set_yticklabels set_color " \
               "set_linestyle invert_xaxis".split()

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        if name in self._skipped:
            _plt._skip(name)
        elif name not in self._own_style and name not in ("spines", "xaxis", "yaxis", "canvas", "patch"):
            _plt._refuse(f"matplotlib's {type(self).__name__}.{name}")
        return _Ornament()


class Line2D(_Part):
    def __init__(self, chart, number):
        self._chart, self._number = chart, number

    def set_label(self, label):
        _plt._label(self._chart, self._number, str(label))


class _Scale:
    def __init__(self, chart, axis):
        self.chart, self.axis = chart, axis
        self.name, self.logarithmic, self.start, self.end, self.words = "", False, None, None, []

    def tell(self):
        _plt._describe_scale(self.chart, self.axis, self.name, self.logarithmic, self.start, self.end, self.words)

    def places(self, data):
        """Words stand at 0, 1, 2 and so on, in the order in which they came."""
        if len(data) == 0 or not isinstance(data[0], str):
            return data
        places = {word: place for place, word in enumerate(dict.fromkeys([*self.words, *data]))}
        self.words = list(places)
        self.tell()
        return [places[word] for word in data]

    def set_name(self, name, *style, **options):
        self.name = str(name)
        self.tell()

    def set_kind(self, kind, **options):
        if kind not in ("linear", "log"):
            _plt._refuse(f"matplotlib's scale {kind!r}")
        self.logarithmic = kind == "log"
        self.tell()

    def set_ends(self, start=None, end=None, **named):
        if hasattr(start, "__len__"):
            start, end = start
        for name, value in named.items():
            start = value if name in ("left", "bottom", "xmin", "ymin") else start
            end = value if name in ("right", "top", "xmax", "ymax") else end
        if start is None and end is None and (self.start is None or self.end is None):
            _plt._refuse("asking for the limits that matplotlib would choose")
        self.start = self.start if start is None else float(start)
        self.end = self.end if end is None else float(end)
        self.tell()
        return self.start, self.end


class Axes(_Part):
    def __init__(self, figure, chart):
        self.figure, self._chart = figure, chart
        self.clear()

    def clear(self):
        _plt._start(self._chart)
        self._title, self._to_scale, self._turn, self._count, self._lines = self.figure._title, False, 0, 0, []
        self._x, self._y = _Scale(self._chart, 0), _Scale(self._chart, 1)
        self.set_xlabel, self.set_xscale, self.set_xlim = self._x.set_name, self._x.set_kind, self._x.set_ends
        self.set_ylabel, self.set_yscale, self.set_ylim = self._y.set_name, self._y.set_kind, self._y.set_ends
        self.get_xlim, self.get_ylim = self.set_xlim, self.set_ylim
        self.set_title(self._title)

    cla = clear

    def _draw(self, form, x, y, options, line="-", marker=None, colour=None):
        if "data" in options:
            _plt._refuse("plotting with matplotlib's option 'data'")
        line = options.get("linestyle", options.get("ls", line))
        marker = options.get("marker", marker) not in (None, "", " ", "None", "none")
        colour = _colour_of(options.get("color", options.get("c", colour)))
        if colour is None:
            colour = _CYCLE[self._turn % len(_CYCLE)]
            self._turn += 1
        label = options.get("label")
        self._count += 1
        _plt._add(self._chart, self._count, form, _LINES.get(line, 1), marker, colour, "" if label is None else str(label),
                  self._x.places(x), self._y.places(y))
        drawn = Line2D(self._chart, self._count)
        # A legend has no room for more, and a loop may plot a point in each pass.
        if form != _TEXT and len(self._lines) < 50:
            self._lines.append(drawn)
        return drawn

    def plot(self, *args, **options):
        lines = []
        while args:
            count = 2 if len(args) > 1 and not isinstance(args[1], str) else 1
            data, args = args[:count], args[count:]
            line = marker = colour = None
            if args and isinstance(args[0], str):
                (line, marker, colour), args = _read_format(args[0]), args[1:]
            ys = _columns(data[-1])
            xs = _columns(data[0]) if count == 2 else [range(len(ys[0]))]
            if len(xs) != len(ys) and len(xs) > 1 and len(ys) > 1:
                raise ValueError(f"x has {len(xs)} columns but y has {len(ys)} columns")
            labels = options.get("label")
            for i in range(max(len(xs), len(ys))):
                own = {**options, "label": labels[i]} if len(ys) > 1 and isinstance(labels, (list, tuple)) else options
                lines.append(self._draw(_POINTS, xs[i % len(xs)], ys[i % len(ys)], own, "-" if line is None else line, marker, colour))
        return lines

    def semilogx(self, *args, **options):
        self.set_xscale("log")
        return self.plot(*args, **options)

    def semilogy(self, *args, **options):
        self.set_yscale("log")
        return self.plot(*args, **options)

    def loglog(self, *args, **options):
        self.set_xscale("log")
        return self.semilogy(*args, **options)

    def scatter(self, x, y, s=None, c=None, marker=None, **options):
        x, y = _items(x), _items(y)
        if len(x) != len(y):
            raise ValueError("x and y must be the same size")
        return self._draw(_POINTS, x, y, options, "", "o", c)

    def errorbar(self, x, y, yerr=None, xerr=None, fmt="", **options):
        if yerr is not None or xerr is not None:
            _plt._skip("errorbar's bars")
        return self.plot(x, y, fmt, **options)[0]

    def _draw_bars(self, places, lengths, thickness, base, align, upright, options):
        places = (self._x if upright else self._y).places(_items(places))
        along, out = [], []
        for place, length, thick, start in zip(places, *[_each(data, len(places)) for data in (lengths, thickness, base or 0)]):
            edge = place if align == "edge" else place - thick / 2
            along += [edge, edge + thick]
            out += [start, start + length]
        return self._draw(_BARS, along, out, options) if upright else self._draw(_BARS, out, along, options)

    def bar(self, x, height, width=0.8, bottom=0, *, align="center", **options):
        return self._draw_bars(x, height, width, list(_items(bottom)), align, True, options)

    def barh(self, y, width, height=0.8, left=0, *, align="center", **options):
        return self._draw_bars(y, width, height, list(_items(left)), align, False, options)

    def hist(self, x, bins=10, range=None, density=False, **options):
        import numpy
        for name in ("weights", "cumulative", "orientation"):
            if name in options:
                _plt._refuse(f"matplotlib's hist with {name!r}")
        counts, edges = numpy.histogram(x, bins, range, density)
        return counts * 1.0, edges, self.bar(edges[:-1], counts, edges[1:] - edges[:-1], align="edge", **options)

    def axhline(self, y=0, xmin=0, xmax=1, **options):
        return self._draw(_LEVEL, [None], [y], options, colour="b")

    def axvline(self, x=0, ymin=0, ymax=1, **options):
        return self._draw(_UPRIGHT, [x], [None], options, colour="b")

    def _draw_strokes(self, places, starts, ends, colours, lines, level, options):
        places, along, across = _items(places), [], []
        for place, start, end in zip(places, _each(starts, len(places)), _each(ends, len(places))):
            along += [start, end, None]
            across += [place, place, None]
        return self._draw(_POINTS, along if level else across, across if level else along, options, lines, None, colours or "b")

    def hlines(self, y, xmin, xmax, colors=None, linestyles="solid", **options):
        return self._draw_strokes(y, xmin, xmax, colors, linestyles, True, options)

    def vlines(self, x, ymin, ymax, colors=None, linestyles="solid", **options):
        return self._draw_strokes(x, ymin, ymax, colors, linestyles, False, options)

    def text(self, x, y, s, fontdict=None, **options):
        self._draw(_TEXT, [x], [y], {**options, "label": s}, colour="k")
        return _Ornament()

    def annotate(self, text, xy, *style, **options):
        return self.text(*xy, text)

    def legend(self, *args, handles=None, labels=None, **options):
        if len(args) > 1:
            handles, labels = args[:2]
        elif args:
            labels = args[0]
        for line, label in zip(handles or self._lines, () if labels is None else labels):
            line.set_label(label)
        return _Ornament()

    def set_title(self, label, *style, **options):
        self._title = str(label)
        _plt._describe(self._chart, self._title, self._to_scale)

    def set_aspect(self, aspect, *style, **options):
        self._to_scale = aspect in ("equal", 1)
        self.set_title(self._title)

    def invert_yaxis(self):
        if self._y.start is None or self._y.end is None:
            return _plt._skip("invert_yaxis")
        self.set_ylim(self._y.end, self._y.start)

    def axis(self, setting=None, **ends):
        if isinstance(setting, (str, bool)):
            if setting in ("equal", "scaled", "square", "image"):
                self.set_aspect("equal")
            return _Ornament()
        setting = [ends.get(name) for name in ("xmin", "xmax", "ymin", "ymax")] if setting is None else setting
        found = ()
        for scale, start, end in ((self._x, *setting[:2]), (self._y, *setting[2:])):
            found += (None, None) if ends and start is None and end is None else scale.set_ends(start, end)
        return found

    def set(self, **settings):
        for name, value in settings.items():
            getattr(self, "set_" + name)(value)

    def twinx(self):
        return self.figure.add_subplot(0, 0, self._chart)


class _Grid:
    """Stands for the array of axes that `subplots` gives."""

    def __init__(self, rows=()):
        self._rows = list(rows)

    def __len__(self):
        return len(self._rows)

    def __getitem__(self, key):
        return self[key[0]][key[1]] if isinstance(key, tuple) else self._rows[key]

    def flatten(self):
        return _Grid([axes for row in self for axes in (row if isinstance(row, _Grid) else [row])])

    ravel = flatten
    flat = property(flatten)


class Figure(_Part):
    def __init__(self, number):
        self.number, self._charts = number, []
        self.clear()

    def clear(self):
        """New axes take over the charts of the old ones, so that a plot that is drawn again stays in its place."""
        self.axes, self._places, self._active, self._title = [], {}, None, ""

    clf = clear

    def add_subplot(self, *place, projection=None, polar=False, **settings):
        global _chart_count
        if polar or projection not in (None, "rectilinear"):
            _plt._refuse(f"matplotlib's projection {projection or 'polar'!r}")
        place = place if len(place) == 3 else tuple([int(digit) for digit in str(place[0] if place else 111)])
        if place not in self._places:
            if len(self.axes) == len(self._charts):
                _chart_count += 1
                self._charts.append(_chart_count)
            self._places[place] = Axes(self, self._charts[len(self.axes)])
            self.axes.append(self._places[place])
        self._active = self._places[place]
        self._active.set(**{name: value for name, value in settings.items() if not name.startswith("share")})
        return self._active

    def gca(self):
        return self._active or self.add_subplot()

    def subplots(self, nrows=1, ncols=1, *, squeeze=True, subplot_kw=None, **options):
        grid = _Grid([_Grid([self.add_subplot(nrows, ncols, row * ncols + column + 1, **(subplot_kw or {})) for column in range(ncols)])
                      for row in range(nrows)])
        return grid if not squeeze or min(nrows, ncols) > 1 else grid.flatten() if nrows * ncols > 1 else grid[0][0]

    def suptitle(self, t, **options):
        self._title = str(t)
        for axes in self.axes:
            axes.set_title(axes._title or t)

    def legend(self, *args, **options):
        return self.gca().legend(*args, **options)

    def savefig(self, fname, **options):
        _plt.savefig(fname)

    def show(self):
        pass


def figure(num=None, *style, clear=False, **options):
    global _current
    num = num.number if isinstance(num, Figure) else num
    if num is None:
        num = max([0] + [number for number in _figures if isinstance(number, int)]) + 1
    if num not in _figures:
        _figures[num] = Figure(num)
    _current = _figures[num]
    if clear:
        _current.clear()
    return _current


def gcf():
    return _current or figure()


def gca():
    return gcf().gca()


def sca(ax):
    figure(ax.figure)._active = ax


def axes(arg=None, **settings):
    return gcf().add_subplot(*(() if arg is None else (-1, -1, tuple(arg))), **settings)


def subplots(nrows=1, ncols=1, *, num=None, **options):
    return figure(num), gcf().subplots(nrows, ncols, **options)


def close(fig=None):
    global _current
    if fig == "all":
        _figures.clear()
    closed = fig or _current
    _figures.pop(closed.number if isinstance(closed, Figure) else closed, None)
    _current = list(_figures.values())[-1] if _figures else None


def show(*, block=None):
    """A script goes on once its windows have been closed, so what it plots next is in a new figure."""
    if block or (block is None and not _interactive):
        close("all")


def ion():
    global _interactive
    _interactive = True


def ioff():
    global _interactive
    _interactive = False


def _passed_to(owner, name):
    return lambda *args, **options: getattr(owner(), name)(*args, **options)


style = _Ornament()
draw = pause = _ignore
subplot = _passed_to(gcf, "add_subplot")
for _name in "clf suptitle tight_layout subplots_adjust".split():
    setattr(_plt, _name, _passed_to(gcf, _name))
for _name in "title xlabel ylabel xlim ylim xscale yscale xticks yticks".split():
    setattr(_plt, _name, _passed_to(gca, "set_" + _name))
for _name in ("plot semilogx semilogy loglog scatter errorbar bar barh hist axhline axvline hlines vlines text annotate legend axis "
              "twinx cla grid tick_params ticklabel_format minorticks_on margins autoscale fill_between fill arrow axhspan axvspan "
              "imshow contour contourf quiver pie polar step stem boxplot colorbar pcolormesh streamplot").split():
    setattr(_plt, _name, _passed_to(gca, _name))
