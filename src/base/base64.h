/* Base64, as terminals take it. */
#ifndef BASE_BASE64_H
#define BASE_BASE64_H

#include "base/text.h"

void base64_add(struct text *text, struct span bytes);

#endif
