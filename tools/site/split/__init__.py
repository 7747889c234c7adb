"""Split Pyodide's WebAssembly into what play needs and the rest. docs/runtime.md has the design.

Every build:        cache.py calls parts.py and script.py, with recording.json.
`make recording`:   tour.py and tables.py run a watch.py copy of the module, to make that file.
"""
