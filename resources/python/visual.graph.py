"""In classic VPython this also gives all of `visual`."""
from visual import *
