"""Python 3 has all these features already, and annotations are never evaluated here."""

absolute_import = annotations = division = generators = nested_scopes = None
generator_stop = print_function = unicode_literals = with_statement = None
