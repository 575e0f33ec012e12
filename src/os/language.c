/* Translations, through gettext. */
#include "os/language.h"

#include "os/system.h"

#include <dirent.h>
#include <libintl.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TEXT_DOMAIN "fourinarow"

/* The process's own locale is left alone, so numbers and the C library's texts never change. */
static struct {
    struct language language;
    locale_t locale; /* none for English */
} in_force;

bool language_equals(struct language a, struct language b)
{
    return strcmp(a.code, b.code) == 0;
}

/* Beside the program in a build folder, and under share once installed. */
static struct path catalogue_folder(void)
{
    const struct path program = system_program_folder();
    const struct path beside = path_join(&program, "locale/"); /* not the file /usr/bin/locale */
    return access(beside.text, F_OK) == 0 ? beside : path_join(&program, "../share/locale");
}

static bool has_catalogue(const struct path *folder, const char *code)
{
    return access(path_join(folder, "%s/LC_MESSAGES/" TEXT_DOMAIN ".mo", code).text, R_OK) == 0;
}

/* "PT-br.UTF-8" gives "pt_BR". Only letters pass, so that it names no other folder. */
static bool read_code(struct span name, struct language *language)
{
    name = span_take_until(&name, ".@");
    *language = (struct language){0};
    if (name.length == 0 || name.length >= sizeof language->code)
        return false;
    char first_letter = 'a';
    for (size_t i = 0; i < name.length; i++) {
        const int letter = (name.start[i] | ('a' - 'A')) - 'a';
        if (name.start[i] == '_' || name.start[i] == '-') {
            language->code[i] = '_';
            first_letter = 'A';
        } else if (letter >= 0 && letter <= 'z' - 'a') {
            language->code[i] = (char)(first_letter + letter);
        } else {
            return false;
        }
    }
    return true;
}

static bool is_plain_locale(struct span name)
{
    return span_is(name, "c") || span_is(name, "posix");
}

bool language_find(struct span name, struct language *found)
{
    struct language whole;
    if (!read_code(name, &whole))
        return false;
    struct language general = whole;
    general.code[strcspn(general.code, "_")] = '\0';
    if (language_equals(general, ENGLISH) || is_plain_locale(span_of(general.code))) {
        *found = ENGLISH;
        return true;
    }
    const struct path folder = catalogue_folder();
    *found = has_catalogue(&folder, whole.code) ? whole : general;
    return has_catalogue(&folder, found->code);
}

struct languages languages_installed(void)
{
    struct languages all = {1, {ENGLISH}};
    const struct path folder = catalogue_folder();
    struct dirent **entries = NULL;
    const int count = scandir(folder.text, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (all.count < COUNT_OF(all.list) && has_catalogue(&folder, name) &&
            read_code(span_of(name), &all.list[all.count]) &&
            strcmp(all.list[all.count].code, name) == 0)
            all.count++;
        free(entries[i]);
    }
    free((void *)entries);
    return all;
}

static struct span variable(const char *name)
{
    const char *value = getenv(name);
    return span_of(value ? value : "");
}

struct language language_of_environment(void)
{
    static const char *const names[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    struct span locale = span_of("");
    for (int i = 0; i < COUNT_OF(names) && locale.length == 0; i++)
        locale = variable(names[i]);
    /* As in other programs, LC_ALL=C is the way to ask for no translation. */
    if (is_plain_locale(locale))
        return ENGLISH;
    struct language found;
    for (struct span wishes = variable("LANGUAGE"); wishes.length > 0;)
        if (language_find(span_take_until(&wishes, ":"), &found))
            return found;
    return language_find(locale, &found) ? found : ENGLISH;
}

/* GNU gettext obeys LANGUAGE in any locale but "C" and, in newer versions, "C.UTF-8", which may be
 * all that a server has. */
static locale_t open_locale(struct language language)
{
    char own[sizeof language.code + sizeof ".UTF-8"];
    (void)snprintf(own, sizeof own, "%s.UTF-8", language.code);
    const char *const names[] = {
        own,           /* musl takes any name, and reads it in place of LANGUAGE */
        "C_XX.UTF-8",  /* glibc finds no such territory, and loads C.UTF-8 under this name */
        "en_US.UTF-8", /* macOS and FreeBSD always have it */
    };
    locale_t locale = (locale_t)0;
    for (int i = 0; i < COUNT_OF(names) && !locale; i++)
        locale = newlocale(LC_CTYPE_MASK | LC_MESSAGES_MASK, names[i], (locale_t)0);
    return locale;
}

void language_use(struct language language, bool is_ascii)
{
    if (in_force.locale)
        freelocale(in_force.locale);
    in_force.language = language;
    in_force.locale = language_equals(language, ENGLISH) ? (locale_t)0 : open_locale(language);
    if (!in_force.locale)
        return;
    (void)setenv("LANGUAGE", language.code, true);
    (void)bindtextdomain(TEXT_DOMAIN, catalogue_folder().text);
    (void)bind_textdomain_codeset(TEXT_DOMAIN, is_ascii ? "ASCII" : "UTF-8");
    (void)textdomain(TEXT_DOMAIN); /* which makes it forget what it has looked up */
}

struct language language_in_use(void)
{
    return in_force.locale ? in_force.language : ENGLISH;
}

const char *language_translate(const char *one, const char *many, int count)
{
    if (!in_force.locale || one[0] == '\0') /* the empty sentence finds the catalogue's header */
        return NULL;
    const locale_t own = uselocale(in_force.locale);
    const char *found = many ? ngettext(one, many, (unsigned long)labs(count)) : gettext(one);
    (void)uselocale(own);
    return found == one || found == many ? NULL : found;
}
