"""Junk for the fuzz tests of every decoder."""

from hypothesis import strategies as st

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)


@st.composite
def mutations(draw, sound):
    """Sound bytes, with a short stretch replaced."""
    start = draw(st.integers(0, len(sound)))
    patch = draw(st.binary(max_size=4) | st.sampled_from([b"-1", b"[]", b"null", b"9" * 20, b'"']))
    return sound[:start] + patch + sound[start + draw(st.integers(0, 4)) :]
