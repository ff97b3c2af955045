export const namesPostgres = (address: string): boolean => /^postgres(ql)?:\/\//i.test(address);

export function postgresUrl(address: string): URL | undefined {
  return namesPostgres(address) && URL.canParse(address) ? new URL(address) : undefined;
}
