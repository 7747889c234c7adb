"""Make each of `recording.OWNERS` read all of its tables. This runs inside Pyodide, under Node."""

import ctypes
import unicodedata

CODECS = "gb2312 gbk gb18030 big5 cp950 big5hkscs cp932 euc_jp euc_jis_2004 euc_kr cp949 johab"
ICONV_CODECS = [b"GB18030", b"BIG5", b"EUC-JP", b"EUC-KR"]


def main() -> None:
    codes = [*range(0xD800), *range(0xE000, 0x32000), *range(0xE0000, 0xE0200)]
    text = "".join(map(chr, codes))
    pairs = [bytes([first, second]) for first in range(0x81, 0xFF) for second in range(0x40, 0xFF)]
    for codec in CODECS.split():
        text.encode(codec, "ignore").decode(codec, "ignore")
        b"  ".join(pairs).decode(codec, "ignore")

    for letter in text[::3]:
        if name := unicodedata.name(letter, ""):
            unicodedata.lookup(name)
    for database in (unicodedata, unicodedata.ucd_3_2_0):
        for letter in text[::8]:
            database.category(letter)
        database.normalize("NFC", database.normalize("NFKD", " ".join(text)))

    libc = ctypes.CDLL(None)
    out = ctypes.create_string_buffer(16)
    for encoding in ICONV_CODECS:
        converter = libc.iconv_open(b"UTF-8", encoding)
        for pair in pairs[::16]:
            places = ctypes.c_char_p(pair), ctypes.c_size_t(2)
            places_out = ctypes.c_void_p(ctypes.addressof(out)), ctypes.c_size_t(len(out))
            libc.iconv(converter, *map(ctypes.byref, places + places_out))


if __name__ == "__main__":
    main()
