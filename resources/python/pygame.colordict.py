"""The colours that have names."""
import _colours

THECOLORS = _colours.NAMED
