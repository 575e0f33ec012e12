#include "base/base64.h"

void base64_add(struct text *text, struct span bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < bytes.length; i += 3) {
        uint32_t group = 0;
        char encoded[] = "====";
        for (size_t k = 0; k < 3; k++)
            group = group << 8 | (i + k < bytes.length ? (unsigned char)bytes.start[i + k] : 0U);
        for (size_t k = 0; k < 4 && i + k <= bytes.length; k++)
            encoded[k] = digits[group >> (18 - 6 * k) & 63];
        text_add_span(text, span_of(encoded));
    }
}
