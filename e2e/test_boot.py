def test_python_starts(visit):
    visit("#tower", clock=True)
