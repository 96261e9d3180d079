"""The host of the static page, where the package runs in Pyodide and there are no processes."""
