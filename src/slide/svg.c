/* Each layer is text in memory, and a frame is a stretch of each. Timing is added at the end. */
#include "slide/svg.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define OPENING "<svg xmlns=\"http://www.w3.org/2000/svg\" width="
#define SIGNATURE "<desc>Drawn by Hounded</desc>"

enum { TITLE_CHARACTERS = 96 };
enum { RUNS_IN_A_PATH = 10000 }; /* XML readers limit the length of an attribute */

struct svg_frame {
    long ends[SVG_LAYER_COUNT]; /* of its part of each layer */
    int start, end;             /* in milliseconds */
};

struct svg {
    struct buffer layers[SVG_LAYER_COUNT];
    struct svg_frame *frames;
    size_t count, capacity;
    int length; /* of them all, in milliseconds */
};

struct svg *svg_new(void)
{
    struct svg *svg = memory_new(1, sizeof *svg);
    for (int layer = 0; layer < SVG_LAYER_COUNT; layer++)
        buffer_open(&svg->layers[layer]);
    return svg;
}

FILE *svg_stream(struct svg *svg, enum svg_layer layer)
{
    return svg->layers[layer].stream;
}

void svg_end_frame(struct svg *svg, int milliseconds)
{
    svg->frames = memory_reserve(svg->frames, &svg->capacity, svg->count + 1, sizeof *svg->frames);
    struct svg_frame *frame = &svg->frames[svg->count++];
    *frame = (struct svg_frame){.start = svg->length, .end = svg->length + milliseconds};
    svg->length = frame->end;
    for (int layer = 0; layer < SVG_LAYER_COUNT; layer++)
        frame->ends[layer] = ftell(svg->layers[layer].stream);
}

size_t svg_size(struct svg *svg)
{
    size_t size = 0;
    for (int layer = 0; layer < SVG_LAYER_COUNT; layer++)
        size += (size_t)ftell(svg->layers[layer].stream);
    return size;
}

/* Opens a group that shows from one time to another of a film of `length`. */
static void open_timed_group(FILE *out, int start, int end, int length)
{
    fprintf(out,
            "<g%s><animate attributeName=\"display\" values=\"%sinline%s\" calcMode=\"discrete\" "
            "dur=\"%dms\" repeatCount=\"indefinite\" keyTimes=\"0",
            end < length ? " display=\"none\"" : "", start > 0 ? "none;" : "",
            end < length ? ";none" : "", length);
    if (start > 0)
        fprintf(out, ";%.6f", (double)start / length);
    if (end < length)
        fprintf(out, ";%.6f", (double)end / length);
    fputs("\"/>\n", out);
}

static void write_frames(FILE *out, const struct svg *svg, enum svg_layer layer)
{
    int length = svg->length;
    long written = 0;
    for (size_t i = 0; i < svg->count; i++) {
        const struct svg_frame *frame = &svg->frames[i];
        int end = layer == SVG_PASSING ? frame->end : length;
        bool timed = frame->ends[layer] > written && (frame->start > 0 || end < length);
        if (timed)
            open_timed_group(out, frame->start, end, length);
        fwrite(svg->layers[layer].bytes + written, 1, (size_t)(frame->ends[layer] - written), out);
        fputs(timed ? "</g>\n" : "", out);
        written = frame->ends[layer];
    }
}

char *svg_finish(struct svg *svg, struct svg_page page)
{
    struct buffer text;
    FILE *out = buffer_open(&text);
    fprintf(out, OPENING "\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">\n<title>", page.width,
            page.height, page.width, page.height);
    svg_write_text(out, page.title, TITLE_CHARACTERS);
    fprintf(out,
            "</title>" SIGNATURE "\n<style>%s</style>\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#%06x\"/>\n",
            page.style, (unsigned)page.paper);
    for (enum svg_layer layer = 0; layer < SVG_LAYER_COUNT; layer++) {
        buffer_close(&svg->layers[layer]);
        if (layer == SVG_FIXED)
            fwrite(svg->layers[layer].bytes, 1, svg->layers[layer].size, out);
        else
            write_frames(out, svg, layer);
        free(svg->layers[layer].bytes);
    }
    fputs("</svg>\n", out);
    free(svg->frames);
    free(svg);
    buffer_close(&text);
    return text.bytes;
}

bool svg_is_own(const char *start)
{
    /* A drawing program rewrites the opening. The pictures of version 1.0 have no signature. */
    return strncmp(start, OPENING, strlen(OPENING)) == 0 &&
           (strstr(start, SIGNATURE) ||
            (strstr(start, " heuristic, ") && strstr(start, " moves: ")));
}

void svg_write_character(FILE *stream, wchar_t character)
{
    if (text_is_control(character) || character == 0xfffe || character == 0xffff)
        character = '?';
    if (character > '~' || strchr("<>&\"'", (int)character))
        fprintf(stream, "&#%d;", (int)character);
    else
        fputc((int)character, stream);
}

/* In small letters. The viewer chooses the font, so this errs on the wide side. */
static double room_for(wchar_t character)
{
    enum { FIRST_WIDE = 0x1100 }; /* East Asian scripts and pictures come after this */
    if (character >= FIRST_WIDE || wcschr(L"MW@%", character))
        return 2;
    return character > '~' || isupper((int)character) || wcschr(L"mw", character) ? 1.25 : 1;
}

void svg_write_text(FILE *stream, const char *text, int most)
{
    size_t size = strlen(text);
    for (double room = most; size && room > 0;) {
        wchar_t character;
        if (!text_decode(&text, &size, &character, 1)) {
            character = '?';
            text++;
            size--;
        }
        svg_write_character(stream, character);
        room -= room_for(character);
    }
    fputs(size ? "..." : "", stream);
}

static void write_runs(FILE *stream, const uint8_t *pixels, int width, int height, int index,
                       int colour)
{
    int runs = 0;
    for (int y = 0; y < height; y++) {
        const uint8_t *row = pixels + (size_t)y * width, *end = row + width, *pen = nullptr;
        for (const uint8_t *at = row; (at = memchr(at, index, (size_t)(end - at))); pen = at) {
            const uint8_t *start = at;
            while (at < end && *at == index)
                at++;
            if (runs % RUNS_IN_A_PATH == 0) {
                fprintf(stream, "%s<path stroke=\"#%06x\" d=\"", runs ? "\"/>\n" : "",
                        (unsigned)colour);
                pen = nullptr;
            }
            if (pen)
                fprintf(stream, "m%d 0h%d", (int)(start - pen), (int)(at - start));
            else
                fprintf(stream, "M%d %d.5h%d", (int)(start - row), y, (int)(at - start));
            runs++;
        }
    }
    fputs("\"/>\n", stream);
}

void svg_write_pixels(FILE *stream, const uint8_t *pixels, int width, int height,
                      const int *colours)
{
    bool present[UINT8_MAX + 1] = {false};
    for (size_t i = 0; i < (size_t)width * height; i++)
        present[pixels[i]] = true;
    for (int index = 1; index <= UINT8_MAX; index++)
        if (present[index])
            write_runs(stream, pixels, width, height, index, colours[index]);
}
