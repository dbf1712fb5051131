export default (): string[] => [];
