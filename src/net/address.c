/* Where a friend on another machine finds this one. */
#include "net/address.h"

#include "net/via.h"

#include <pwd.h>
#include <stdio.h>
#include <unistd.h>

struct address address_here(void)
{
    char host[256] = "";
    const struct passwd *account = getpwuid(geteuid());
    if (!account || account->pw_name[0] == '\0' || gethostname(host, sizeof host - 1) != 0 ||
        host[0] == '\0')
        return (struct address){""};
    struct address address;
    const int length = snprintf(address.text, sizeof address.text, "%s@%s", account->pw_name, host);
    return length < (int)sizeof address.text && via_is_destination(address.text)
               ? address
               : (struct address){""};
}
