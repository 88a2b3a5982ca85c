"""Framewise draws plots in its own style, so matplotlib's settings are accepted and not used."""

rcParams = {}


def use(backend, *, force=True):
    pass


def rc(group, **settings):
    pass
