// Imported only by `import()`, so that a page in English never reads it.

export const files = import.meta.glob<string>('./zh-CN/*.ftl', { query: '?raw', import: 'default', eager: true });
