/* The transposition table's memory. */
#define _DEFAULT_SOURCE /* anonymous mappings, huge pages */
#include "engine/solver/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20 };

/* The bucket is picked with 32 bits of the key. */
#define MAX_BUCKETS (UINT64_C(1) << 31)

static size_t at_most(size_t bytes, uint64_t limit)
{
    return bytes < limit ? bytes : (size_t)limit;
}

/* The number after `label` in a small file, times `unit`; UINT64_MAX if there is none. */
static uint64_t read_amount(const char *path, const char *label, uint64_t unit)
{
    char text[512] = "";
    FILE *file = fopen(path, "re");
    if (!file)
        return UINT64_MAX;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    (void)fclose(file);
    const char *found = strstr(text, label);
    const uint64_t amount = found ? strtoull(found + strlen(label), NULL, 10) : 0;
    return amount > 0 ? amount * unit : UINT64_MAX;
}

/* Linux grants a mapping that it cannot fill, and kills the process later. So ask first.
 * Other systems lack these files, and the size stands. */
static size_t affordable(size_t bytes)
{
    bytes = at_most(bytes, read_amount("/proc/meminfo", "MemAvailable:", 1024) / 4 * 3);
    bytes = at_most(bytes, read_amount("/sys/fs/cgroup/memory.max", "", 1) / 2);
    return at_most(bytes, MAX_BUCKETS * sizeof(struct bucket));
}

bool table_open(struct table *table, size_t bytes)
{
    bytes = affordable(bytes);
    for (bytes = bytes < TABLE_MIN_BYTES ? TABLE_MIN_BYTES : bytes; bytes >= TABLE_MIN_BYTES;
         bytes /= 2) {
        const size_t slack = bytes >= HUGE_PAGE ? HUGE_PAGE : 0;
        char *mapping =
            mmap(NULL, bytes + slack, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (mapping == MAP_FAILED)
            continue;
        void *start = mapping + (slack ? -(uintptr_t)mapping % HUGE_PAGE : 0);
#ifdef MADV_HUGEPAGE
        (void)madvise(start, bytes, MADV_HUGEPAGE);
#endif
        *table = (struct table){start, bytes / sizeof(struct bucket), mapping, bytes + slack};
        return true;
    }
    *table = (struct table){0};
    return false;
}

void table_close(struct table *table)
{
    if (table->mapping)
        (void)munmap(table->mapping, table->mapping_size);
    *table = (struct table){0};
}

void table_clear(struct table *table)
{
    if (table->buckets)
        memset(table->buckets, 0, table->bucket_count * sizeof(struct bucket));
}
