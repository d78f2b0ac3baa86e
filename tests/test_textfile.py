import pytest

from playhall.textfile import decode_text


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings_and_line_endings_read_alike(encoding, ending):
    assert decode_text(f"élève{ending}cœur{ending}".encode(encoding)) == "élève\ncœur\n"


def test_utf_16_with_no_mark_and_no_latin_letters_is_read():
    assert decode_text("чай\nшкола\n".encode("utf-16-le")) == "чай\nшкола\n"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\0", b"\x81\x8d", b"word\nap\0ple\nlemon\n"])
def test_other_bytes_are_refused_rather_than_misread(data):
    with pytest.raises(ValueError, match="not plain text"):
        decode_text(data)
