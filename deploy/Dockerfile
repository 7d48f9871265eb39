# One image for every service, worker and command. From the repository's root:
#   docker build --file deploy/Dockerfile --tag parapet .
ARG NODE_IMAGE=node:26-trixie-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /build
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
# A clone may be private to its owner, and the image runs as another user.
RUN node tools/build.mjs && chmod -R a+rX dist package.json LICENSE

FROM ${NODE_IMAGE} AS dependencies
WORKDIR /dependencies
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM ${NODE_IMAGE}
LABEL org.opencontainers.image.title=Parapet org.opencontainers.image.licenses=MIT
# As process 1, Node would ignore a request to stop until it had finished starting.
RUN apt-get update && apt-get install -y --no-install-recommends tini && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=dependencies /dependencies/node_modules node_modules
COPY --from=build /build/package.json /build/LICENSE ./
COPY --from=build /build/dist dist
RUN ln -s /app/dist/services/host/src/main.js /usr/local/bin/parapet
# A new volume takes its owner from the folder that it covers.
RUN install -d -o 1000 -g 1000 /data /backups
ENV NODE_ENV=production PARAPET_HOST=0.0.0.0 PARAPET_DATA_DIR=/data PARAPET_METRICS_PORT=9464
USER 1000:1000
EXPOSE 4000 4001 9464
ENTRYPOINT ["tini", "--", "parapet"]
CMD ["--help"]
