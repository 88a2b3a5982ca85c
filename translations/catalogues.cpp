// CMake needs a source file for a library, and this one holds only the compiled translations.
