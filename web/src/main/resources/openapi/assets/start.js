SwaggerUIBundle({
  dom_id: "#api",
  url: "/api/v1/openapi.json",
  // Swagger UI would otherwise send the document's address to an outside validator.
  validatorUrl: null,
  deepLinking: true,
  defaultModelsExpandDepth: 0,
});
