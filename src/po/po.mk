# Translations: each src/po/CODE.po is one language. Included by the Makefile.

.PHONY: pot catalogues install-catalogues uninstall-catalogues

LANGUAGES := $(basename $(notdir $(wildcard src/po/*.po)))
TEMPLATE := src/po/fourinarow.pot

# $(call catalogues,FOLDER): a program looks for them in locale/ beside itself.
catalogues = $(LANGUAGES:%=$(1)/locale/%/LC_MESSAGES/fourinarow.mo)

all catalogues: $(call catalogues,$(BUILD))

# The check of formats is never left out: a wrong blank would crash the game.
define catalogue_rule
$(1)/locale/%/LC_MESSAGES/fourinarow.mo: src/po/%.po
	$$(call step,MSGFMT)
	$(Q)msgfmt --check-format -o $$@ $$<
endef
$(foreach folder,$(BUILD) $(BUILD)/asan,$(eval $(call catalogue_rule,$(folder))))

# With no date and no line numbers, it changes only when a sentence does.
$(BUILD)/fourinarow.pot: $(sort $(wildcard src/words/*.[ch])) src/po/po.mk
	$(call step,POT)
	$(Q)xgettext --language=C --from-code=UTF-8 --add-comments=TRANSLATORS: --add-location=file \
	    --package-name=fourinarow --foreign-user --no-wrap --keyword= \
	    --keyword=N_ --keyword=C_:1c,2 --keyword=NN_:1,2 --keyword=say:2 --keyword=say_count:3,4 \
	    $(patsubst %,--flag=%:c-format,N_:1 C_:2 NN_:1 NN_:2 say:2 say_count:3 say_count:4) \
	    -o $@.dated $(filter src/words/%,$^)
	$(Q)sed -e '/^"POT-Creation-Date:/d' -e 's/charset=CHARSET/charset=UTF-8/' $@.dated >$@

pot: $(BUILD)/fourinarow.pot
	$(Q)cp $< $(TEMPLATE)

# Fixed, because the program looks there, relative to itself.
localedir = $(PREFIX)/share/locale

install: install-catalogues
install-catalogues: catalogues
	$(foreach code,$(LANGUAGES),$(call put,644,$(BUILD)/locale/$(code)/LC_MESSAGES/fourinarow.mo, \
	    "$(DESTDIR)$(localedir)/$(code)/LC_MESSAGES/fourinarow.mo") &&) true

uninstall: uninstall-catalogues
uninstall-catalogues:
	rm -f "$(DESTDIR)$(localedir)"/*/LC_MESSAGES/fourinarow.mo

lint-checks: $(BUILD)/lint/template.ok $(LANGUAGES:%=$(BUILD)/lint/src/po/%.po.ok)

$(BUILD)/lint/template.ok: $(TEMPLATE) $(BUILD)/fourinarow.pot
	$(call step,LINT)
	$(Q)diff -u $^ || { echo '$(TEMPLATE) is out of date: run make pot.' >&2; exit 1; }
	@touch $@

# msgcmp fails on a sentence that is missing, untranslated or fuzzy.
$(BUILD)/lint/src/po/%.po.ok: src/po/%.po $(TEMPLATE)
	$(call step,LINT)
	$(Q)msgfmt --check -o /dev/null $<
	$(Q)msgcmp --no-fuzzy-matching $^
	@touch $@
