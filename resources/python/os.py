"""A program has no files to write and no environment, so little of this module is here."""
name = "posix"
sep = "/"
linesep = "\n"
environ = {}


def getenv(key, default=None):
    return environ.get(key, default)
