# For the Ontology Development Kit. Copy this to src/ontology/ontostream.mk, and add two lines to
# the project's own Makefile there (ID.Makefile, which an update of the kit leaves alone):
#
#   ONTOSTREAM_ARCHIVE = the address where you keep the distribution archive
#   include ontostream.mk

ONTOSTREAM_SINCE ?= origin/HEAD
ONTOSTREAM = $(TMPDIR)/ontostream/ontostream

$(ONTOSTREAM):
	mkdir -p $(@D)
	curl -fsSL -o $(@D).tar.gz "$(ONTOSTREAM_ARCHIVE)"
	tar -xzf $(@D).tar.gz --strip-components=1 -C $(@D)
	rm $(@D).tar.gz

# The whole repository, since the edit file alone would leave its components and patterns unjudged.
.PHONY: ontostream_check
ontostream_check: $(SRC) | $(ONTOSTREAM)
	$(ONTOSTREAM) check "$$(git rev-parse --show-toplevel)" --since $(ONTOSTREAM_SINCE) --fail-on warning

test: ontostream_check
