from canfield.wording.names import percent


def test_only_a_certainty_reads_as_0_or_100_per_cent():
    shares = (0, 0.001, 0.426, 0.999, 1)
    assert list(map(percent, shares)) == ["0%", "1%", "43%", "99%", "100%"]
