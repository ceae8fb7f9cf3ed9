# Build it from the repository's root: docker build --file ops/Dockerfile --tag ontostream .

# Jars are the same on every platform, so a build for another needs no emulation here.
FROM --platform=$BUILDPLATFORM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2,sharing=locked \
    mvn -B -q -Dquick -Dmaven.test.skip -Pdist -pl services -am package
RUN mkdir /opt/ontostream \
    && tar -xzf services/target/ontostream-*.tar.gz --strip-components=1 -C /opt/ontostream

# Not Alpine: the embedder's native libraries need glibc.
FROM eclipse-temurin:17-jre-noble
RUN useradd --uid 10001 --create-home ontostream \
    && install --directory --owner=ontostream /data \
    && ln -s /opt/ontostream/ontostream /usr/local/bin/ontostream
COPY --from=build /opt/ontostream /opt/ontostream
USER 10001
WORKDIR /home/ontostream
# A process that has run out of memory is of no use until it is restarted.
ENV JAVA_OPTS=-XX:+ExitOnOutOfMemoryError
EXPOSE 8080
ENTRYPOINT ["ontostream"]
CMD ["--help"]
