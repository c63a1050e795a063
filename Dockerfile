FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/rummy-bot \
    && /opt/rummy-bot/bin/pip install --no-cache-dir -c constraints.txt '.[postgres]'

FROM python:3.11-slim
COPY --from=build /opt/rummy-bot /opt/rummy-bot
RUN useradd --system --create-home rummy && install -d -o rummy /data
USER rummy
ENV PATH=/opt/rummy-bot/bin:$PATH XDG_DATA_HOME=/data PORT=8080
# Compile the hard player now, so that no container has to.
RUN python -c 'from rummy import players; players.warm()'
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=30s CMD ["python", "-c", \
    "import http.client as h, os; port = (os.getenv('RUMMY_LISTEN') or os.environ['PORT']).split(':')[-1]; c = h.HTTPConnection('127.0.0.1', int(port)); c.request('GET', '/health'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["rummy-bot"]
CMD ["run"]
