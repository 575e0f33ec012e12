/* GNU gettext's calls, to compile for a system whose copy of the header is not here. */
#ifndef SYSTEMS_LIBINTL_H
#define SYSTEMS_LIBINTL_H

__attribute__((format_arg(1))) char *gettext(const char *text);
char *ngettext(const char *one, const char *many, unsigned long count);
char *textdomain(const char *domain);
char *bindtextdomain(const char *domain, const char *folder);
char *bind_textdomain_codeset(const char *domain, const char *codeset);

#endif
