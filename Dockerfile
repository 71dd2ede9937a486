# This image has not been built or run by the project. docs/hosting.md says how to use it.
FROM python:3.11-slim

# The source is mounted and not copied, so that only the installed packages end up in the image.
RUN --mount=type=bind,target=/src pip install --no-cache-dir -c /src/requirements.lock /src

RUN useradd --system bananagrams && install -d -m 700 -o bananagrams /data
USER bananagrams
ENV BANANAGRAMS_HOME=/data
VOLUME /data
ENTRYPOINT ["bananagrams"]
