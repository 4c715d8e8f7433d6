"""Times Pillow's Floyd-Steinberg for the art benchmark, once for each line of standard input.

The first argument is a PNG-8 with the palette. Each line is a picture's path, and is answered with milliseconds.
"""

import sys
import time

from PIL import Image


def main() -> None:
    palette = Image.open(sys.argv[1])
    palette.load()
    for line in sys.stdin:
        picture = Image.open(line.rstrip("\n")).convert("RGB")
        start = time.perf_counter()
        picture.quantize(palette=palette)
        print((time.perf_counter() - start) * 1000, flush=True)


if __name__ == "__main__":
    main()
