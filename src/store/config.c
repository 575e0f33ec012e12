/* The settings file on disk. */
#include "store/config.h"

#include <errno.h>

enum { CONFIG_SIZE_LIMIT = 64 * 1024 };

static struct path config_path(void)
{
    const struct path folder = files_config_folder();
    return path_join(&folder, "config");
}

void config_load(struct settings *settings, struct config_report *report)
{
    struct text file;
    report->path = config_path();
    const int error = files_read(&report->path, CONFIG_SIZE_LIMIT, &file);
    report->error = error == ENOENT || error == ENOTDIR ? 0 : error;
    settings_parse(text_span(&file), settings, &report->lines);
    text_free(&file);
    report->audio_command = argv_command_problem(settings_text(settings, SETTING_AUDIO_COMMAND));
    if (report->audio_command != ARGV_FINE)
        (void)settings_set_text(settings, SETTING_AUDIO_COMMAND, span_of(""));
}

static int rewrite(const struct path *path, struct span old, enum setting setting,
                   const char *value)
{
    struct settings unused = settings_default();
    struct settings_report report;
    settings_parse(old, &unused, &report);
    if (report.is_newer)
        return ENOTSUP;
    struct text text = {0};
    settings_rewrite(old, setting, value, &text);
    const int error = files_replace(path, text_span(&text));
    text_free(&text);
    return error;
}

int config_store(enum setting setting, const char *value)
{
    const struct path folder = files_config_folder();
    const struct path path = config_path();
    int error = files_make_folder(&folder);
    if (error != 0)
        return error;

    const int lock = files_lock_folder(&folder);
    struct text file;
    error = files_read(&path, CONFIG_SIZE_LIMIT, &file);
    if (error == 0 || error == ENOENT)
        error = rewrite(&path, text_span(&file), setting, value);
    text_free(&file);
    files_unlock(lock);
    return error;
}
